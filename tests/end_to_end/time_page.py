"""For ci/bench: prints the milliseconds from each key to the new layout, in the page that is named."""

import sys
from pathlib import Path

from drive_page import start_firefox

TYPING = """const search = document.getElementById("q");
    return arguments[0].flatMap(query => [...query].map((_, last) => {
      const start = performance.now();
      search.value = query.slice(0, last + 1);
      search.dispatchEvent(new Event("input", { bubbles: true }));
      document.getElementById("rows").getBoundingClientRect();
      return performance.now() - start;
    }))"""

with start_firefox() as browser:
    browser.set_window_size(1400, 900)
    browser.get(Path(sys.argv[1]).resolve().as_uri())
    print(*browser.execute_script(TYPING, ["mma.sync", "@llvm.nvvm.tex.2d", "add.rn.ftz.f32 %f1, %f2;"]))
