# How to tell whether a line of a host file that is not a host records a node that failed.
# Each entry is a regular expression that is searched for in the line, in any letter case.
# In the line, every number other than 0 reads as 1.
# The entries are model-labelled. They ask for a program's phrasing, so that a title may hold a word
# such as "failed" or "error".
schema: 1

# Programs print these on the way to a good answer. They outrank `failed`.
harmless:
  - '^(\S+: ){0,3}\[?\w*(warning|note)[:\]]'
  - '\b(failed|failure|error): (0|none)$'
  # Slurm
  - '(srun|salloc): job \d+ (queued and waiting|has been allocated|step creation)'
  - '(srun|salloc): required node not available'
  - 'going to /tmp instead|unable to create TMPDIR|setting TMPDIR to'
  # ssh, and the files that a login reads
  - 'X11 forwarding request failed|xauth: |could not chdir to home directory'
  - 'last failed login|failed login attempts? since'
  - '\b(stty|tput|mesg): |cannot set terminal process group'

failed:
  # Any program, gpustack included
  - '(error|exception|fatal|failure|failed)(:|!| \(| \[)'
  - '\[(error|fatal|failure|failed)\]'
  - '(^|: ?|\] |was )(error|failed|unable) (to|while|from|with|on)\b'
  - '(^|: ?|\] )(cannot|can.t|could not|couldn.t) \w'
  - '(^|: )(hint|usage): '
  - 'traceback \(most recent call last\)|^traceback$|\bFile ".*", line \d|KeyboardInterrupt|no module named'
  - '\b(exit(ed)?|return(ed)?)( with)?( error| exit)? (code|status):? -?[1-9]|\brc=-?[1-9]|non-zero (exit|status|return)'
  # The system's error messages
  - 'not found|no such file|permission denied|access denied|not permitted|timed out'
  - 'stale file handle|input/output error|no space left|quota exceeded|out of memory|oom.kill'
  # A shell
  - 'bad interpreter|exec format error|syntax error|unknown command|is not recognized as|is a directory'
  - 'segmentation fault|illegal instruction|bus error|core dumped|on signal \d'
  - '(^|: +|\d +)(killed|terminated|aborted|interrupted|hangup)\b[.!]?( {2}|$| by | \S*gpustack)'
  # ssh
  - '(^|[ :])ssh: |_exchange_identification|client_loop: |received disconnect|broken pipe'
  - 'connection (refused|reset|closed)|closed by remote host|no route to host|is unreachable'
  - 'verification failed|authentication fail|not responding|password has expired'
  # Slurm
  - 'force terminated|job step aborted|\*\*\* (job|step) .*(cancelled|failure)|allocation \d+ has been revoked'
  # pdsh, clush and Ansible
  - '\bpdsh@\S+: |command timeout|\| (failed|unreachable)\b'
  # Open MPI and MPICH
  - '\b(mpirun|mpiexec|prterun) (noticed|detected|has detected|has exited)|job (has been|to be) (aborted|terminated)'
  - 'lost communication|not enough slots|bad termination|execvp error'
  # nvidia-smi
  - 'NVIDIA-SMI has failed|no devices were found'
  # A person, or a script of theirs
  - '^(?=\S*\d)\S+ +(-+ +)?(is +|was +|has +)?(down|dead|offline|unreachable|failed|error|timeout)\W*$'

# These stand before a colon as a node's name does, and are not one. Each must match the whole label.
programs:
  - 'srun|salloc|sbatch|slurmstepd(-\S+)?|pdsh|clush|mpirun|mpiexec|prterun|ssh|debug\d|sudo'
  - '-?(ba|z|k|c|tc|da)?sh|perl|python[\d.]*|manpath|locale|xauth|stty|tput|mesg|gpustack'
  - '\w*warning|note|notice|info'
