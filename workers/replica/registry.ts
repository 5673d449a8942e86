/** A map whose missing entry is a bug. */
export class Registry<Value, Key extends string | number = string> extends Map<Key, Value> {
  require(key: Key): Value {
    const value = this.get(key);
    if (value === undefined) throw new Error(`${key} has not been set up.`);
    return value;
  }
}
