"""Who is named, given what the hub knows: the cases that need many hosts or a long wait."""

import pytest

from resolver.verify.distributed.blame import cause
from resolver.verify.distributed.merge import may_join, merge
from resolver.verify.distributed.messages import Alone, Hello, JointStep, RankRecord, Together
from resolver.verify.distributed.wording import ranks_page
from tests.support.torchrun_job import blamed

FINE = Together(steps=[JointStep(name="all-reduce"), JointStep(name="all-to-all")])
ECHO = JointStep(
    name="all-reduce", finding=cause("check-crashed", "Connection reset", ""), echo=True
)


def job(*together, per_node=2):
    return {
        rank: RankRecord(
            hello=Hello(
                rank=rank, host=f"n{rank // per_node}", node=rank // per_node, local_size=per_node
            ),
            alone=Alone(backend="nccl", must_agree={"torch": "2.8.0"}),
            together=report,
        )
        for rank, report in enumerate(together)
    }


def judge(*together):
    return merge(len(together), job(*together), joint=True)


def wrong(**sources):
    found = cause("kernel-wrong-value", "1 is not 2", "")
    steps = [
        JointStep(name=name.replace("_", "-"), finding=found, wrong_from=ranks)
        for name, ranks in sources.items()
    ]
    return Together(steps=steps)


def waiting(collectives, **more):
    return Together(steps=[], running="all-reduce", collectives=collectives, **more)


def suspects(verdict):
    return [suspect["rank"] for suspect in verdict["findings"][0]["suspects"]]


def test_sender_whose_data_reaches_all_others_wrong_is_named_with_its_host():
    bad = wrong(all_to_all=[2])
    verdict = judge(bad, bad, FINE, bad)
    assert blamed(verdict) == [("kernel-wrong-value", 2)]
    assert ranks_page(verdict).text[-1] == "failed: the fault is with rank 2 on n1"


def test_sum_that_is_wrong_everywhere_is_traced_by_the_next_step():
    assert blamed(judge(*[wrong(all_reduce=[0, 1], all_to_all=[1])] * 2)) == [
        ("kernel-wrong-value", 1)
    ]


def test_one_bad_route_names_neither_end_but_suspects_both():
    verdict = judge(FINE, wrong(all_to_all=[3]), FINE, FINE)
    assert (blamed(verdict), suspects(verdict)) == ([("kernel-wrong-value", None)], [1, 3])
    assert ranks_page(verdict).text[-1].endswith("one or more of rank 1 on n0, rank 3 on n1")


def test_hang_that_looks_the_same_everywhere_names_no_rank():
    verdict = judge(waiting(1), waiting(1))
    assert (blamed(verdict), suspects(verdict)) == ([("check-timed-out", None)], [0, 1])


def test_suspended_rank_is_named_though_it_is_not_behind():
    assert blamed(judge(waiting(1), waiting(2, suspended=True))) == [("check-timed-out", 1)]


def test_rank_that_reports_a_lost_connection_is_not_taken_for_its_cause():
    verdict = judge(Together(steps=[ECHO]), waiting(1))
    assert (blamed(verdict), suspects(verdict)) == ([("collective-failed", None)], [0, 1])


def test_two_equal_groups_of_versions_are_both_suspected():
    records = job(None, None)
    records[1].alone = Alone(backend="nccl", must_agree={"torch": "2.7.1"})
    verdict = merge(2, records, joint=may_join(2, records))
    assert (blamed(verdict), suspects(verdict)) == ([("ranks-differ", None)], [0, 1])
    assert "torch 2.8.0, and rank 1 has torch 2.7.1" in verdict["findings"][0]["message"]


@pytest.mark.parametrize(("absent", "host"), [([3], "n1"), ([2, 3], None)])
def test_host_of_an_absent_rank_is_known_only_from_its_node(absent, host):
    records = {rank: record for rank, record in job(*[None] * 4).items() if rank not in absent}
    findings = merge(4, records, joint=may_join(4, records))["findings"]
    assert [(f["code"], f["rank"], f["host"]) for f in findings] == [
        ("rank-missing", rank, host) for rank in absent
    ]


def test_rank_that_stops_answering_is_named_and_not_the_one_waiting():
    assert blamed(judge(waiting(1), None)) == [("check-timed-out", 1)]


def test_cancelled_job_is_unverified_and_names_no_rank():
    records = job(None, FINE)
    records[0].interrupted = records[0].gone = True
    verdict = merge(2, records, joint=True)
    assert (verdict["status"], blamed(verdict)) == ("unverified", [("check-not-run", None)])


def test_text_of_a_large_job_stays_short():
    reports = [waiting(2)] * 512
    reports[300] = waiting(1)
    text = ranks_page(merge(512, job(*reports, per_node=8), joint=True)).text
    assert len(text) < 8
    assert "ranks 0-299,301-511" in text[1]
    assert text[-1] == "failed: the fault is with rank 300 on n37"
