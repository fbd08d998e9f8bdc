import { openSession } from '$lib/state/session';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ url }) => {
  const session = openSession(url.searchParams.get('id') ?? '');
  await session.load();
  return { session };
};
