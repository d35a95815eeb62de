"""Other names for what the engine has."""

from patches.sys.process import exit_

__all__ = ["EnvironmentError_", "IOError_", "exit_", "quit_"]

EnvironmentError_ = IOError_ = OSError
quit_ = exit_
