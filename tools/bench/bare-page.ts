/**
 * The least that a page can do to save a move before it shows it: one button, one read and one
 * write. Timed beside the game, it tells the machine's share of a tap from the app's.
 */
export const BARE_PAGE = `<meta name="viewport" content="width=device-width">
<button data-anchor>0</button>
<script>
  const button = document.querySelector('button');
  const opening = indexedDB.open('bare');
  opening.onupgradeneeded = () => opening.result.createObjectStore('moves');
  button.onclick = () => {
    const transaction = opening.result.transaction('moves', 'readwrite');
    const moves = transaction.objectStore('moves');
    moves.get(0).onsuccess = () => moves.put(button.textContent, 0);
    transaction.oncomplete = () => button.textContent++;
  };
</script>`;
