/**
 * `{...base, ...change}`, for hot paths where the change may add a field.
 * On Node 20 that spread gives every copy a hidden class of its own, which slows all code that reads it.
 */
export function amended<Base extends object>(base: Base, change: Partial<Base>): Base {
  return Object.assign({}, base, change);
}

/** A value whose optional fields are still being filled in, which is far quicker than spreading each of them. */
export type Draft<Value> = { -readonly [Field in keyof Value]: Value[Field] };
