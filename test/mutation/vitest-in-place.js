// As much of vitest as the rules' tests use. It only collects them, for the runner to call.
import {
  chai,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
  getState,
} from '@vitest/expect';

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);

export const expect = Object.assign((value, message) => chai.expect(value, message), chai.expect);
expect.getState = () => getState(expect);
globalThis[GLOBAL_EXPECT] = expect;
setState({ assertionCalls: 0 }, expect);

// A snapshot of text is that text in quotes, indented to suit its place in the file.
chai.util.addMethod(chai.Assertion.prototype, 'toMatchInlineSnapshot', function (snapshot) {
  const indent = /^\n( *)/.exec(snapshot)?.[1] ?? '';
  const text = snapshot.replaceAll(`\n${indent}`, '\n').trim();
  expect(`"${chai.util.flag(this, 'object')}"`).toBe(text);
});

export const collected = [];

const withEach = (declare) =>
  Object.assign(declare, {
    each: (cases) => (name, run) => {
      const spread = cases.every(Array.isArray);
      cases.forEach((each, i) => declare(`${name} #${i}`, () => (spread ? run(...each) : run(each))));
    },
  });

export const test = withEach((name, run) => collected.push({ name, run }));
export const describe = withEach((_name, body) => body());
