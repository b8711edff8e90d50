import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Opens the browser's own dialog for installing, while it has one to offer. */
export const installPrompt = signal<(() => void) | null>(null);

export const isInstalled = signal(
  matchMedia("(display-mode: standalone)").matches ||
    (navigator as { standalone?: boolean }).standalone === true,
);

const { userAgent, maxTouchPoints } = navigator;

/** An iPhone or iPad, where installing is done by hand. An iPad's user agent says Macintosh. */
export const isIos =
  /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);

const [, major = 0, minor = 0] = /(?:Version\/|OS )(\d+)[._](\d+)/.exec(userAgent) ?? [];
const isBeforeIos17_2 = Number(major) < 17 || (Number(major) === 17 && Number(minor) < 2);

/** Before iOS 17.2 an installed app is said to start without the browser's cookie. */
export const installLosesCookie = isIos && isBeforeIos17_2;

addEventListener("beforeinstallprompt", (event) => {
  // Otherwise the browser would put a banner over a first game.
  event.preventDefault();
  installPrompt.value = () => {
    installPrompt.value = null;
    void (event as InstallPrompt).prompt();
  };
});

addEventListener("appinstalled", () => {
  installPrompt.value = null;
  isInstalled.value = true;
});
