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

  // Steady presses. What each one is on is decided here, as it arrives and before the page's own code
  // can drop it, so nothing depends on how soon the walker's next press follows.
  let steady = null;
  const UNDO_OR_REDO = ".toolbar button:nth-last-child(-n + 2):not([aria-disabled=true])";
  const movesShown = () => all("[data-counter=moves]")[0].textContent;
  const contains = (element, { x, y }) => {
    const box = element.getBoundingClientRect();
    return box.left < x && x < box.right && box.top < y && y < box.bottom;
  };
  const holderOf = (control) => control.closest(".step, dialog, aside, nav");
  /** Whether the first control of the series, or one drawn anew with its words, lies at a point. */
  const isSameControlAt = (point) =>
    all("button:enabled, a, label", scope()).some(
      (each) =>
        contains(each, point) &&
        each.textContent === steady.words &&
        (each === steady.control || (steady.words && holderOf(each) === steady.holder)),
    );
  /** The card at a point, if a tap must move it. A card's very edge may belong to its neighbour. */
  function movableCardAt({ x, y }) {
    // A series that began on a button must not go on to the cards that it uncovers.
    if (steady.presses[0]?.card === null) return null;
    const [card, below] = [y - 2, y + 2].map((near) => document.elementFromPoint(x, near));
    const offered = all("aside button, nav button:not([aria-disabled=true])").map(nameOf);
    const isPlayersTurn = offered.includes("Hint") && !offered.includes("Stop");
    const isFree = isPlayersTurn && all("main .picked").length === 0;
    return isFree && card === below && card?.matches("main .movable:not([data-pile=f])") ? card : null;
  }
  const noteSteadyTouch = (event) => {
    if (!steady) return;
    const control = controlOf(event.target);
    if (steady.presses.length === 0 && control)
      Object.assign(steady, { control, words: control.textContent, holder: holderOf(control) });
    const card = movableCardAt(event);
    const isOnControl = isSameControlAt(event);
    steady.presses.push({
      card,
      pile: card?.dataset.pile,
      isOnControl,
      clicks: pressed.length,
      // A click on these two counts only if it moves the cards.
      moves: isOnControl && steady.control.matches(UNDO_OR_REDO) ? movesShown() : null,
    });
  };
  /** A press is not due if its control has gone by the time of its release, or of its click. */
  const noteSteadyRelease = (event) => {
    const press = steady?.presses.at(-1);
    if (press && pressed.length === press.clicks) press.isOnControl &&= isSameControlAt(event);
  };
  addEventListener("pointerdown", noteSteadyTouch, true);
  addEventListener("pointerup", noteSteadyRelease, true);
  addEventListener("click", noteSteadyRelease, true);

  /** The face-up cards and the controls under a notice, leaving out cards that can be scrolled clear. */
  function coveredByNotices() {
    const [scroller] = all("main .scroller");
    const canScroll = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop;
    // The words of a hint may lie on other cards, if that is the only way to show its own.
    const isHinting = all("main .hinted").length > 0;
    return all(".notices > * > *").flatMap((notice) => {
      const box = notice.getBoundingClientRect();
      const isUnder = (element) => overlap(element.getBoundingClientRect(), box);
      const cards = isHinting && notice.matches(".toast-holder *") ? [] : all("main [data-card]");
      const isStuck = (card) => card.getBoundingClientRect().bottom - canScroll > box.top;
      const controls = all("nav button, header button, main button").filter((each) => !each.closest("dialog"));
      return [...cards.filter(isStuck), ...controls].filter(isUnder).map((each) => nameOf(each) || each.className);
    });
  }

  window.walk = {
    takePressed: () => pressed.splice(0),

    beginSteadyPresses() {
      steady = { presses: [] };
    },
    endSteadyPresses() {
      steady = null;
    },
    /** Whether the last press was due to count, whether it did, and what is at its point now. */
    lastSteadyPress([x, y]) {
      const { card, pile, isOnControl, clicks, moves } = steady.presses.at(-1) ?? {};
      const wasClicked = pressed.slice(clicks).some(([, name]) => name !== "the table");
      return {
        name: card?.dataset.card ?? steady.words,
        wasDue: Boolean(card?.isConnected || isOnControl),
        counted: card ? card.dataset.pile !== pile : wasClicked && movesShown() !== moves,
        canRepeat: isSameControlAt({ x, y }) || movableCardAt({ x, y }) !== null,
      };
    },

    /** Where to tap one of the elements that match a selector and have none of those names. */
    pointOf(index, selector, leftAlone = []) {
      const wanted = all(selector, scope()).filter((each) => !leftAlone.includes(nameOf(each)));
      const element = wanted.at(index % (wanted.length || 1));
      if (!element) return null;
      if (element.closest("dialog, #article")) element.scrollIntoView({ block: "center" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const point = [x + width / 2, y + (element.dataset.card ? 6 : height / 2)];
      const found = document.elementFromPoint(...point);
      return found && !found.closest("a") ? point : null;
    },

    async look() {
      const games = Object.fromEntries(await savedGames());
      const dialogs = all("dialog[open]");
      const marked = boxes("main :is(.hinted, .hint-target)");
      const [table] = boxes("main");
      const visible = marked.filter((card) => overlap(card, table));
      return JSON.stringify({
        games,
        current: JSON.parse(localStorage.getItem("northlight.place"))?.current,
        unsaved: Object.keys(localStorage).some((key) => key.startsWith("northlight.draft.")),
        showsCards: all("main canvas")[0].checkVisibility({ visibilityProperty: true }),
        scrolled: scrollY,
        notices: all(".notice h2").map((title) => title.textContent),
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
        covered: coveredByNotices(),
        sideways: document.documentElement.scrollWidth > innerWidth,
      });
    },
  };
})();
