// Runs in the page before its own code, and tells the walk what a player could see there.
(() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const nameOf = (element) => (element.getAttribute("aria-label") ?? element.textContent).trim();
  const titleOf = (dialog) => dialog.querySelector("h2").textContent;
  const controlOf = (element) => element.closest("label") ?? element.closest("button, a, select");
  const counted = (name) => Number(sessionStorage.getItem(name));

  // What each press came to, whether by finger or by key. One that the page ignores never gets here.
  const pressed = [];
  const identities = new Map();
  const note = (element, name) => {
    if (!identities.has(element)) identities.set(element, identities.size);
    pressed.push([identities.get(element), name]);
  };
  const noteClick = ({ target }) => {
    const control = controlOf(target) ?? target.closest("dialog");
    if (control && !target.closest("main")) note(control, control.open ? "" : nameOf(control));
  };
  const noteTouch = ({ target }) => target.closest("main") && note(document.body, "the table");
  document.addEventListener("click", noteClick, true);
  document.addEventListener("pointerdown", noteTouch, true);

  const showModal = HTMLDialogElement.prototype.showModal;
  HTMLDialogElement.prototype.showModal = function () {
    if (titleOf(this) === "You won") sessionStorage.setItem("wins", counted("wins") + 1);
    showModal.call(this);
  };

  const savedGames = () =>
    new Promise((resolve) => {
      indexedDB.open("northlight").onsuccess = ({ target: { result: database } }) => {
        database.transaction("games").objectStore("games").getAll().onsuccess = ({ target }) => {
          database.close();
          resolve(target.result.map(({ id, summary }) => [id, summary]));
        };
      };
    });

  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const boxes = (selector) => all(selector).map((element) => element.getBoundingClientRect());

  function focusOf(dialog) {
    const element = document.activeElement;
    if (element === document.body) return "nothing";
    if (dialog && !dialog.contains(element)) return "behind the panel";
    return element.getClientRects().length > 0 ? "fine" : "hidden";
  }

  const scope = () => all("dialog[open]").at(-1) ?? document;

  window.walk = {
    takePressed: () => pressed.splice(0),

    /** Where to tap one of the elements that match a selector and have none of those names. */
    pointOf(index, selector, leftAlone = []) {
      const wanted = all(selector, scope()).filter((each) => !leftAlone.includes(nameOf(each)));
      const element = wanted.at(index % (wanted.length || 1));
      if (!element) return null;
      if (element.closest("dialog")) element.scrollIntoView({ block: "center" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const point = [x + width / 2, y + (element.dataset.card ? 6 : height / 2)];
      return document.elementFromPoint(...point) ? point : null;
    },

    async look() {
      const games = Object.fromEntries(await savedGames());
      const dialogs = all("dialog[open]");
      const marked = boxes("main :is(.hinted, .hint-target)");
      const [table] = boxes("main");
      const visible = marked.filter((card) => overlap(card, table));
      const undo = all("nav button").find((button) => nameOf(button) === "Undo");
      return JSON.stringify({
        games,
        current: JSON.parse(localStorage.getItem("northlight.place"))?.current,
        unsaved: Object.keys(localStorage).some((key) => key.startsWith("northlight.draft.")),
        dealt: all("main [data-card]").length > 0,
        dialogs: dialogs.map(titleOf),
        steps: navigation.currentEntry.index,
        focus: focusOf(dialogs.at(-1)),
        winScreens: counted("wins"),
        text: document.body.innerText,
        offered: all("aside button").map(nameOf),
        unclosable: all(".notice, .message").filter(
          (notice) => notice.querySelector("button") && !notice.querySelector(".icon-button"),
        ).length,
        hidesHint: boxes(".toast-holder .message").some((words) =>
          visible.some((card) => overlap(words, card)),
        ),
        canUndo: undo?.getAttribute("aria-disabled") !== "true",
        sideways: document.documentElement.scrollWidth > innerWidth,
      });
    },
  };
})();
