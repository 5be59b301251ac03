import type { JSX } from 'preact';

/** What each key does. */
export function KeyTable({ keys }: { keys: readonly (readonly [action: string, keys: string])[] }): JSX.Element {
  return (
    <table>
      <tbody>
        {keys.map(([action, which]) => (
          <tr key={action}>
            <th scope="row">{action}</th>
            <td>{which}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
