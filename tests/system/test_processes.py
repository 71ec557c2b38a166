import os
import time

import pytest

from gomoku.system.processes import at_worker_exit, process_pool


def test_results_and_errors_come_back_and_the_workers_clean_up(tmp_path):
    with process_pool(1) as pool:
        assert list(pool.map(abs, [-1, -2, 3], chunksize=2)) == [1, 2, 3]
        with pytest.raises(ValueError, match="five"):
            pool.submit(int, "five").result()
        pool.submit(at_worker_exit, (tmp_path / "cleaned").touch).result()
        assert not (tmp_path / "cleaned").exists()
    assert (tmp_path / "cleaned").exists()


@pytest.mark.skipif(os.name == "nt", reason="POSIX signals")
def test_leaving_abandons_the_tasks_under_way_and_those_that_wait(tmp_path):
    with process_pool(1) as pool:
        worker = pool.submit(os.getpid).result()
        pool.submit(at_worker_exit, (tmp_path / "cleaned").touch).result()
        tasks = [pool.submit(time.sleep, 3600) for _ in range(5)]
        while not tasks[0].running():
            time.sleep(0.01)
    assert all(task.done() for task in tasks)
    assert (tmp_path / "cleaned").exists()
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_a_worker_that_dies_is_an_error_of_one_line():
    with pytest.raises(ChildProcessError, match="died"), process_pool(1) as pool:
        pool.submit(os._exit, 3).result()
