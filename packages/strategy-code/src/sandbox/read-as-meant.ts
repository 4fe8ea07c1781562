/**
 * Runs inside the sandbox, as part of the prelude. A model that has not seen a tool's value often has the right method
 * and the wrong shape. Given a value from `tool` and a field that it lacks, this finds the one thing that can have been
 * meant. Where there is any doubt it finds nothing, and the model is told of its slip.
 */
export const READ_AS_MEANT = `function readAsMeant(value, field, tool, isParameter) {
  const snake = (name) => String(name).replace(/(?<=[a-z0-9])[A-Z]+/g, (capitals) => '_' + capitals.toLowerCase());
  // What list_orders gives is known by an order_id.
  const isOwnId = (name) => /._id$/.test(snake(name)) && snake(tool).split('_').includes(snake(name).slice(0, -3) + 's');
  if (typeof value !== 'object') {
    return field === 'id' || isOwnId(field) || (['key', 'code'].includes(field) && isParameter(field)) ? value : undefined;
  }
  const keys = Array.isArray(value) ? [] : Object.keys(value);
  const alike = keys.filter((key) => snake(key) === snake(field));
  if (alike.length === 1) return value[alike[0]];
  if (field === 'id' && isOwnId(keys[0])) return value[keys[0]];

  const list = keys.length === 1 ? value[keys[0]] : value;
  // These could be about the list, or about an item.
  if (!Array.isArray(list) || ['keys', 'values', 'entries', 'count', 'size', 'total'].includes(field)) return undefined;
  if (field in list) return typeof list[field] === 'function' ? list[field].bind(list) : list[field];
  const has = (item) => Object.hasOwn(Object(item), field);
  if (['results', 'hits', 'matches', 'items', 'data'].includes(field)) return list.some(has) ? undefined : list;
  const [only] = list;
  if (list.length !== 1 || typeof only !== 'object' || !only) return undefined;
  return has(only) ? only[field] : readAsMeant(only, field, tool, isParameter);
}`;
