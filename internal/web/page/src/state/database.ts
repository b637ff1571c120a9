import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Gives the way to an IndexedDB database. It is opened on first use, and again if the user clears the site's data. */
export function connector<Schema extends DBSchema>(name: string, create: (database: IDBPDatabase<Schema>) => void) {
  let connection: Promise<IDBPDatabase<Schema>> | undefined;
  function disconnect() {
    connection?.then((database) => database.close());
    connection = undefined;
  }
  return async () => {
    connection ??= openDB<Schema>(name, 1, { upgrade: create, terminated: disconnect, blocking: disconnect });
    return connection;
  };
}
