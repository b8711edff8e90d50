/** The name that the host has given the site. It is text, and may hold any character. */
export const siteName = (): string =>
  document.querySelector<HTMLMetaElement>("meta[name=application-name]")?.content ?? "";
