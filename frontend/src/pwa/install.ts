import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Opens the browser's own dialog for installing, while it has one to offer. */
export const install = signal<(() => void) | null>(null);

export const installed = signal(matchMedia("(display-mode: standalone)").matches);

addEventListener("beforeinstallprompt", (event) => {
  // Left alone, the browser would put a banner over a first game.
  event.preventDefault();
  install.value = () => {
    install.value = null;
    void (event as InstallPrompt).prompt();
  };
});

addEventListener("appinstalled", () => {
  install.value = null;
  installed.value = true;
});
