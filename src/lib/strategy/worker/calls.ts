// Calls to a worker's functions. Each brings a port of its own for the reply.

import { withRulesRestored } from './restore-rules';

type Functions = Record<string, (...values: never[]) => unknown>;
type Call = { readonly name: string; readonly values: never[] };
type Reply<T> = { readonly answer: T } | { readonly thrown: unknown };

/** In the worker: answers every call that arrives. */
export function answerCalls(functions: Functions, scope: Window | MessagePort): void {
  scope.onmessage = async ({ data, ports: [port] }: MessageEvent<Call>) => {
    try {
      port?.postMessage({
        answer: await functions[data.name]?.(...withRulesRestored(data.values)),
      });
    } catch (thrown) {
      port?.postMessage({ thrown });
    }
  };
}

/** In the page: calls one of them by its name. It rejects with whatever the function threw. */
export type Caller<Served extends Functions> = <Name extends keyof Served>(
  name: Name,
  ...values: Parameters<Served[Name]>
) => Promise<Awaited<ReturnType<Served[Name]>>>;

export const callerOf =
  <Served extends Functions>(worker: Worker): Caller<Served> =>
  <T>(name: keyof Served, ...values: unknown[]) =>
    new Promise<T>((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<Reply<T>>) => {
        port1.close();
        if ('answer' in data) resolve(withRulesRestored(data.answer));
        else reject(data.thrown);
      };
      worker.postMessage({ name, values }, [port2]);
    });
