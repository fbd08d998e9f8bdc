import { expect, test } from 'vitest';
import { homeAddresses, invitation } from './network';

const v4 = (address: string, internal = false) => ({ address, family: 'IPv4', internal });

test('a phone is sent to the Wi-Fi address before that of a container network', () => {
  const interfaces = {
    lo: [v4('127.0.0.1', true)],
    docker0: [v4('198.51.100.1')],
    wlan0: [{ address: '2001:db8::1', family: 'IPv6', internal: false }, v4('192.0.2.7')],
  };
  expect(homeAddresses(interfaces)).toEqual(['192.0.2.7', '198.51.100.1']);
});

test('the invitation has the address, a QR code and the warning about offline play', () => {
  expect(invitation(['192.0.2.7'], 3939)).toMatch(
    /http:\/\/192\.0\.2\.7:3939\/\n\n([█▀▄ ]{29}\n){15}\n.*cannot work offline/,
  );
});

test('a computer with no network says so', () => {
  expect(invitation([], 3939)).toMatch(/on no network/);
});
