import { parseArgs } from 'node:util';

/** Games are stored by address, port and all, so this can never change. */
const DEFAULT_PORT = 3939;

export const USAGE = `Usage: thrice [--port <number>] [--host] [--help]

Serves Thrice, Triple Yahtzee for a phone, at http://localhost:${DEFAULT_PORT}/.

  --port <number>  Use this port. Games are saved by address, so keep to one port.
  --host           Serve the home network too, and print a QR code for a phone.
  --help           Show this text.`;

export interface Options {
  readonly port: number;
  readonly host: boolean;
  readonly help: boolean;
}

/** Throws an error that says what is wrong with the arguments. */
export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      host: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port < 1 || port > 65535) {
    throw new Error(`The port must be a whole number from 1 to 65535, not "${values.port}".`);
  }
  return { port, host: values.host, help: values.help };
}
