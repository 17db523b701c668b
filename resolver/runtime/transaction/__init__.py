"""Change an environment and its lock as one step, which survives a kill and can be taken back.

How a commit works
------------------
An environment and its lock lie in different folders, so no rename can replace both. Instead, one
rename changes the environment, and the lock follows from whether that rename has happened.

1. `backups.committing` picks the path of the next backup entry, inside the environment. That path
   does not exist yet. It is the *commit marker*.
2. `atomic_dir.replacing` writes the new lock's files into a hidden folder of the lock, with a plan
   that says: these count once the commit marker exists.
3. **One rename commits**, by bringing the marker into being. For a virtual environment, that is
   the swap in `swap.commit`. For a change in place, `recovery.commit_change` renames the work
   folder, so that its journal is no longer one to undo.
4. On the way out, whether or not step 3 was reached, `atomic_dir.replacing` looks for the marker.
   It moves the new lock's files into place if the marker exists, and else throws them away.

If the process is killed, readers of the lock go by the marker too, and the next run takes step 4.
That run also undoes an environment's unfinished change: `swap.recover` and `recovery.recover`.

The modules
-----------
- `swap`, `journal`, `undo`, `recovery`: change the environment, by swap or in place.
- `atomic_dir`, `backups`: change the lock with it, and keep what both replace.
- `rollback`: return to a backup.
- `losses`, `in_place_losses`, `origin`: find what a change would take from the user.
- `handover`, `carry`, `venv_settings`: bring the user's files along in a swap.
"""
