"""What a command needs once it runs, and `sqlnb --help` does not."""

from typing import TYPE_CHECKING

from sqlnb.sqlgen.lazy import LazyModule

__all__ = ["engines", "figures", "printing", "running", "scripts"]

if TYPE_CHECKING:
    from sqlnb import engines, scripts
    from sqlnb.cli import printing, running
    from sqlnb.display import figures
else:
    engines = LazyModule("sqlnb.engines")
    figures = LazyModule("sqlnb.display.figures")
    printing = LazyModule("sqlnb.cli.printing")
    running = LazyModule("sqlnb.cli.running")
    scripts = LazyModule("sqlnb.scripts")
