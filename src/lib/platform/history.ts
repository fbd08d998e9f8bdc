interface NavigationApi {
  readonly currentEntry: { readonly index: number } | null;
  entries(): { readonly url: string | null }[];
}

/** How many steps back in this tab's history an address lies; 0 if it does not, or nobody can tell. */
export function stepsBackTo(url: URL): number {
  const { navigation } = window as { navigation?: NavigationApi };
  const earlier = navigation?.entries().slice(0, navigation.currentEntry?.index ?? 0) ?? [];
  return earlier.reverse().findIndex((entry) => entry.url === url.href) + 1;
}
