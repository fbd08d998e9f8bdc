interface NavigationApi {
  readonly currentEntry: { readonly index: number } | null;
  entries(): { readonly url: string | null; readonly sameDocument: boolean }[];
}

/** How many steps back in this tab's history an address lies; 0 if it does not, or nobody can tell. */
export function stepsBackTo(url: URL): number {
  const { navigation } = window as { navigation?: NavigationApi };
  const earlier = navigation?.entries().slice(0, navigation.currentEntry?.index ?? 0) ?? [];
  // Going back to another document would be a reload, and lose whatever is not saved.
  return earlier.reverse().findIndex((entry) => entry.sameDocument && entry.url === url.href) + 1;
}
