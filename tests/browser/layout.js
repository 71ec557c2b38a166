// What is too small, wraps or sticks out on the page as it is now. `touch` asks for tappable sizes.
(touch) => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isSeen = (each) => each.checkVisibility() && each.getBoundingClientRect().width > 1;
  const named = (each) => `${each.tagName}#${each.id}.${each.className} ${each.textContent.slice(0, 30)}`;
  const faults = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || !isSeen(parent)) continue;
    const scale = parent.getScreenCTM?.().a ?? 1;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize) * scale;
    if (size && size < 11.95) faults.push(`text of ${size}px: ${named(parent)}`);
    if (/\b(?:undefined|NaN)\b|\{\w+\}/.test(data) && !parent.closest("pre, .editor"))
      faults.push(`unfilled: ${data}`);
    const button = parent.closest(".button, .segmented, .chip, [role=tab]");
    if (!button || parent.closest(".kept")) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const [words, room] = [range.getBoundingClientRect(), button.getBoundingClientRect()];
    if (words.height > 1.9 * size || words.width > room.width) faults.push(`wraps: ${named(button)}`);
  }
  const targets = "button, select, summary, .chip, input:not([type=checkbox])";
  for (const each of touch ? [...root.querySelectorAll(targets)].filter(isSeen) : []) {
    const { width, height } = each.getBoundingClientRect();
    if (Math.min(width, height) < 39.5) faults.push(`target ${width}x${height}: ${named(each)}`);
  }
  if (document.documentElement.scrollWidth > innerWidth || root.scrollWidth > root.clientWidth + 1)
    faults.push("it scrolls sideways");
  return [...new Set(faults)];
};
