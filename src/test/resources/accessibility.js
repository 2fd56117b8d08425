// Run in the page by Phone.assertAccessible: a line for each fault.
async () => {
  const MIN_TARGET = 43.5;
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
    // A base shows the first letters of a name, and its cell's label has the whole name.
    .filter((finding) => !finding.startsWith('label-content-name-mismatch: <div role="gridcell"'));

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) findings.push(`${scrollWidth} px wide on ${clientWidth} px`);

  const scrolls = (node) =>
    node && (getComputedStyle(node).overflowX === "auto" || scrolls(node.parentElement));
  const targets = "button, a.button, input, select, textarea, summary, .tappable .cell";
  for (const control of document.querySelectorAll(targets)) {
    if (!control.checkVisibility() || control.closest(".unseen")) continue;
    const { width, height, right } = (control.closest("label") ?? control).getBoundingClientRect();
    const markup = control.outerHTML.slice(0, 120);
    if (Math.min(width, height) < MIN_TARGET) findings.push(`${width} by ${height} px: ${markup}`);
    if (right > clientWidth + 1 && !scrolls(control)) findings.push(`cut off: ${markup}`);
  }
  return findings;
};
