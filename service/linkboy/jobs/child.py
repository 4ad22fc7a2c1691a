"""The program that a job's process runs: it reads calls from stdin, and answers on stdout.

A call comes in two messages. First comes the function, which is answered with the process's id
once its module is imported. Then come its arguments, which are answered with a result or an error.
"""

import copyreg
import faulthandler
import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import Any

from pydantic import ValidationError

from linkboy.game.refusal import Refusal
from linkboy.game.specs.faults import error_of, faults_of
from linkboy.jobs.process import send


def main() -> None:
    # A signal to the service's whole group must leave it time to finish the calls in hand.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    # Whatever a library prints must not get in among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    copyreg.pickle(
        Refusal, lambda refusal: (Refusal, (refusal.code, refusal.detail), vars(refusal))
    )
    copyreg.pickle(ValidationError, lambda error: (error_of, (error.title, faults_of(error))))

    messages: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(messages,), daemon=True).start()
    while True:
        function, seconds = messages.get()
        # If the service is killed during a long call into C, `_listen` gets no turn. This does.
        faulthandler.dump_traceback_later(seconds + 1, exit=True)
        send(answers, os.getpid())
        send(answers, _outcome(function, *messages.get()))
        faulthandler.cancel_dump_traceback_later()


def _listen(messages: SimpleQueue[Any]) -> None:
    """The pipe closes when the service ends, however it ends. This process goes with it."""
    try:
        while True:
            messages.put(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        pass
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(1)


def _outcome(function: Any, *arguments: object) -> object:
    try:
        return function(*arguments)
    except Refusal as refusal:
        plain = Refusal(refusal.code, refusal.detail, remedy=refusal.remedy)
        plain.faults = refusal.faults
        return plain  # Only the base class is taught to pickle.
    except ValidationError as error:
        return error.with_traceback(None)  # The traceback would keep the job's memory.
    except Exception:
        return RuntimeError(f"A job failed.\n{traceback.format_exc()}")


if __name__ == "__main__":
    main()
