// Checks the signature of a channel: a compact JWS, signed with Ed25519.

import { SiteError } from "./site-error.mjs";

const FORMAT = 1;

function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

const jsonIn = (part) => JSON.parse(new TextDecoder().decode(fromBase64(part)));

const notAKey = (cause) =>
  new TypeError("publicKey: expected the text of an Ed25519 public key in PEM format, never the private one", { cause });

// Gives the keys in a PEM text, or in a list of them.
export async function importKeys(publicKey) {
  const texts = [publicKey].flat();
  if (texts.length === 0) throw notAKey();
  return Promise.all(texts.flatMap(bodiesIn).map(importKey));
}

function bodiesIn(pem) {
  // An environment variable often has its line breaks written out.
  const text = String(pem).replace(/\\+[nr]/g, "\n");
  const found = [...text.matchAll(/-----BEGIN PUBLIC KEY-----([^-]+)-----END PUBLIC KEY-----/g)];
  if (found.length === 0) throw notAKey();
  return found.map(([, body]) => body);
}

async function importKey(body) {
  try {
    return await crypto.subtle.importKey("spki", fromBase64(body), "Ed25519", false, ["verify"]);
  } catch (error) {
    // Any other error is of a browser that lacks Ed25519.
    throw ["DataError", "InvalidCharacterError"].includes(error.name) ? notAKey(error) : error;
  }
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
