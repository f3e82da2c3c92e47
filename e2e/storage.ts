/** Writes records into the page's storage, and returns all that it then holds. Bands are strings of digits. */
export const stored = (page, records = {}) =>
  page.evaluate(async (records) => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answer(indexedDB.open('gridwalk'));
    const store = database.transaction('boards', 'readwrite').objectStore('boards');
    for (const [key, value] of Object.entries(records))
      store.put(typeof value === 'string' ? Uint8Array.from(value, Number) : value, key);
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    await new Promise((done) => (store.transaction.oncomplete = done));
    return Object.fromEntries(keys.map((key, index) => [key, values[index].join?.('') ?? values[index]]));
  }, records);

export const recent = (page) => page.getByRole('list', { name: 'Recent boards' }).getByRole('listitem');
