import errno
import os
import subprocess
import sys

import numpy as np
import pytest

from gdstudio.data.atomic import replacing
from gdstudio.data.reading.opening import open_file
from gdstudio.data.table import Table
from gdstudio.data.writing import write_chunks, write_table
from gdstudio.message import InputError


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "old.csv").write_bytes(b"old")
    return path


def write(path):
    with replacing(path) as file:
        file.write(b"new")


def test_an_exported_table_is_safe_in_a_spreadsheet_and_opens_again(old):
    table = Table.from_columns({"@name": ["=1+1", "a,b"], "y": [-1, None]})
    write_table(old, table, {"y": np.array([0.1 + 0.2, np.nan])})
    assert old.read_text("utf-8-sig") == "'@name,y,y (2)\n'=1+1,-1,0.30000000000000004\n\"a,b\",,\n"
    assert open_file(old).session.current.table.without_columns([2]).same(table)


def test_chunks_make_one_table(old):
    write_chunks(
        old, [{"k": np.arange(2), "row": [None, "-"], "J": [1.5, np.nan]}, {"k": [2], "row": [None], "J": [2.0]}]
    )
    assert old.read_text("utf-8-sig") == "k,row,J\n0,,1.5\n1,'-,\n2,,2.0\n"


@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes, and a link needs a privilege")
def test_saving_follows_a_link_and_keeps_permissions(old):
    old.chmod(0o640)
    (link := old.with_name("link.csv")).symlink_to(old)
    write(link)
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (True, b"new", 0o640)


@pytest.mark.skipif(os.name != "posix", reason="Windows files have no group")
def test_saving_keeps_the_group(old):
    others = set(os.getgroups() if os.geteuid() else [1, 2]) - {old.stat().st_gid}
    if not others:
        pytest.skip("this user is in only one group")
    os.chown(old, -1, group := others.pop())
    write(old)
    assert (old.read_bytes(), old.stat().st_gid) == (b"new", group)


def test_a_read_only_file_and_a_missing_folder_are_refused(old):
    old.chmod(0o444)
    for path, cause in ((old, "read-only"), (old.parent / "none" / "new.csv", "folder"), (old.parent, "is a folder")):
        with pytest.raises(InputError, match=cause):
            write(path)


def test_a_full_disk_keeps_the_old_file(old, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space"):
        write(old)
    assert (list(old.parent.iterdir()), old.read_bytes()) == ([old], b"old")


def test_a_kill_while_saving_keeps_the_old_file(old):
    code = """if True:
        import sys
        from gdstudio.data import session
        def stall(file, columns):
            file.flush()
            print("saving", flush=True)
            sys.stdin.read()
        session.write_rows = stall
        session.save_session(sys.argv[1], session.Session(session.Scene(session.Table.from_columns({"x": [1]}))))
    """
    with subprocess.Popen([sys.executable, "-c", code, old], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as saver:
        assert saver.stdout.readline().strip() == b"saving"
        saver.kill()
    assert old.read_bytes() == b"old"
