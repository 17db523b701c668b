"""The `matrix` command, a group whose commands are the modules of this package."""

from resolver.cli.lazy import LazyGroup

command = LazyGroup(
    "matrix",
    help="Work with the matrices: what is known of each build.",
    examples={
        "What runs on this card?": "matrix show --gpu t4",
        "Learn of releases that are newer than gpustack": "matrix refresh",
    },
    modules="resolver.cli.matrix.",
    names=("show", "check", "add", "refresh", "prove"),
)
