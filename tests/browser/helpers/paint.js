async ([picture, selector]) => {
  const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const ratio = image.width / innerWidth;
  const view = document.querySelector("main .scroller").getBoundingClientRect();

  const commonest = (colours) => {
    const counts = new Map();
    for (const colour of colours) counts.set(`${colour}`, (counts.get(`${colour}`) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0].split(",").map(Number);
  };
  // Far darker than any paper, and than the line between two cards.
  const isInk = ([, green]) => green < 110;

  const read = (card) => {
    const box = card.getBoundingClientRect();
    const next = card.nextElementSibling?.getBoundingClientRect();
    const foot = next ? next.y : box.bottom - 1;
    if (box.y < view.y || foot > view.bottom || foot < box.y) return [];
    const [x, y] = [box.x + 0.5, box.y + 0.5].map((edge) => Math.round(edge * ratio));
    const width = Math.round((box.width - 1) * ratio);
    const height = Math.round(foot * ratio) - y;
    const { data } = context.getImageData(x, y, width, height);
    const corner = (box.width * 0.07 + 1) * ratio;
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => {
        const isCorner = row + Math.min(column, width - 1 - column) < corner * 0.6;
        const at = 4 * (row * width + column);
        return isCorner ? [255, 255, 255] : [...data.slice(at, at + 3)];
      }),
    );
    // The index is the first run of rows with ink, and its rank is in the left part of those.
    const inked = rows.map((row) => row.slice(0, Math.min(width, height * 2) * 0.42).some(isInk));
    const top = inked.indexOf(true);
    const end = [...inked, false].indexOf(false, top);
    const index = rows.slice(top, end);
    const right = Math.max(...index.map((row) => row.findLastIndex(isInk)));
    return {
      card: card.dataset.card,
      paper: commonest(rows.flat().filter((colour) => !isInk(colour))),
      ink: commonest(index.flat().filter(isInk)),
      rank: { height: (end - top) / ratio, isWhole: top > 0 && end < height && right < width - 1 },
    };
  };
  return JSON.stringify([...document.querySelectorAll(selector)].flatMap(read));
};
