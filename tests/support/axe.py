"""axe-core in a page: its default rules, best practices included, and the size of targets."""

from pathlib import Path

_SOURCE = Path(__file__).parents[2] / "frontend" / "node_modules" / "axe-core" / "axe.min.js"
_RUN = """async () => {
  // What has scrolled half under a window's buttons is no smaller for it.
  for (const bar of document.querySelectorAll(".answers, .readiness")) bar.style.position = "static";
  const rules = { "target-size": { enabled: true } };
  const options = { resultTypes: ["violations"], preload: false, rules };
  return (await axe.run(options)).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
}"""


def violations(page):
    # A script tag would be refused by the page's content security policy.
    if not page.evaluate("'axe' in window"):
        page.evaluate(_SOURCE.read_text("utf-8"))
    return page.evaluate(_RUN)
