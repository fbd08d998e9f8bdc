export const prerender = true;

// Every screen shows what is stored on the phone, so there is nothing to draw at build time.
export const ssr = false;
