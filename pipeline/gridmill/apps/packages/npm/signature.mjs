// Checks the signature of a channel: a compact JWS, signed with Ed25519.

import { SiteError } from "./site-error.mjs";

const FORMAT = 1;

function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

const jsonIn = (part) => JSON.parse(new TextDecoder().decode(fromBase64(part)));

export function importKey(pem) {
  const body = /-----BEGIN PUBLIC KEY-----([^-]+)-----END PUBLIC KEY-----/.exec(pem);
  if (!body) throw new TypeError("expected a public key in PEM format; an app never holds the private one");
  return crypto.subtle.importKey("spki", fromBase64(body[1]), "Ed25519", false, ["verify"]);
}

async function isSigned(token, keys) {
  const [header, payload, signature, ...rest] = token.split(".");
  try {
    if (rest.length || jsonIn(header).alg !== "EdDSA") return false;
    const signed = new TextEncoder().encode(`${header}.${payload}`);
    const verify = (key) => crypto.subtle.verify("Ed25519", key, fromBase64(signature), signed);
    return (await Promise.all(keys.map(verify))).includes(true);
  } catch {
    return false; // It is no JWS at all.
  }
}

// Gives what the token says, if one of the keys signed it for the channel of this name.
export async function openChannel(token, keys, name) {
  if (!(await isSigned(token, keys))) {
    throw new SiteError("signature", `the channel ${name} was signed with another key, or changed since`);
  }
  const channel = jsonIn(token.split(".")[1]);
  if (channel.format !== FORMAT) {
    throw new SiteError("format", `the channel ${name} has format ${channel.format}; update the app`);
  }
  if (channel.channel !== name) {
    throw new SiteError("signature", `expected the channel ${name}, found ${channel.channel}`);
  }
  return channel;
}
