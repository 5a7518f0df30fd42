import { once } from "node:events";
import { mkdtempDisposable, readFile } from "node:fs/promises";
import { createSecureServer } from "node:http2";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { getCACertificates, setDefaultCACertificates } from "node:tls";
import { request } from "undici";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { type LoopbackServer, type ReceivedRequest, startLoopback } from "@/e2e/stand-ins/loopback";
import { makeCertificate } from "@/e2e/support/certificate";
import { dispatcherFor, isAddressRefusal, type Reach } from "./dispatcher";

let server: LoopbackServer<ReceivedRequest>;
beforeEach(async () => void (server = await startLoopback((received) => received)));
afterEach(() => server.close());

async function visit(host: string, reach: Reach): Promise<number | "refused"> {
  try {
    const answer = await request(`http://${host}:${server.port}/`, { dispatcher: dispatcherFor(reach) });
    await answer.body.dump();
    return answer.statusCode;
  } catch (error) {
    if (isAddressRefusal(error)) return "refused";
    throw error;
  }
}

function only(...allowedHosts: string[]): Reach {
  return { private: false, allowedHosts };
}

test.each(["127.0.0.1", "localhost", "[::ffff:127.0.0.1]", "2130706433"])(
  "%s is refused before any connection",
  async (host) => {
    expect(await visit(host, only())).toBe("refused");
    expect(await visit(host, only())).toBe("refused");
    expect(server.connections()).toBe(0);
  },
);

test("an allowed name, address or host and port is reached", async () => {
  expect(await visit("localhost", only("localhost"))).toBe(200);
  expect(await visit("127.0.0.1", only("127.0.0.1"))).toBe(200);
  expect(await visit("127.0.0.1", only(`127.0.0.1:${server.port}`))).toBe(200);
  expect(await visit("localhost", only("127.0.0.1"))).toBe(200);
});

test("allowing one port or one name allows no other", async () => {
  expect(await visit("127.0.0.1", only(`127.0.0.1:${server.port + 1}`))).toBe("refused");
  expect(await visit("127.0.0.1", only("localhost"))).toBe("refused");
});

test("a connection opened with wider reach is not lent to a narrower one", async () => {
  expect(await visit("127.0.0.1", { private: true })).toBe(200);
  expect(await visit("127.0.0.1", only())).toBe("refused");
});

test("equal reaches share a dispatcher, which keeps its connections", async () => {
  expect(dispatcherFor(only("localhost"))).toBe(dispatcherFor(only("localhost")));
  for (let visits = 0; visits < 6; visits++) await visit("localhost", only("localhost"));
  expect(server.connections()).toBeLessThanOrEqual(2);
});

test.each([{ private: true } as const, only("localhost")])(
  "a server that prefers HTTP/2 is asked over HTTP/1.1, with the reach %j",
  async (reach) => {
    await using folder = await mkdtempDisposable(`${tmpdir()}/belfry-test-`);
    await makeCertificate(folder.path);
    const [key, cert] = [await readFile(`${folder.path}/key`), await readFile(`${folder.path}/cert`)];
    const secure = createSecureServer({ key, cert, allowHTTP1: true }, (asked, answer) => {
      answer.end(asked.httpVersion);
    });
    await once(secure.listen(0, "127.0.0.1"), "listening");
    const trusted = getCACertificates();
    setDefaultCACertificates([cert]);
    onTestFinished(() => {
      setDefaultCACertificates(trusted);
      secure.close();
    });

    const url = `https://localhost:${(secure.address() as AddressInfo).port}/`;
    const { body } = await request(url, { dispatcher: dispatcherFor(reach) });
    expect(await body.text()).toBe("1.1");
  },
);
