"""Turn a chosen stack into a lock, which makes the same environment again.

Start at `locker.Locker.pin`, which has uv find every other package and its hashes. Then
`render.render_lock` makes the files, and `store` writes and reads them.
"""
