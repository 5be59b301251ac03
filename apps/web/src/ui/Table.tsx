import type { JSX } from 'preact';

interface TableProps {
  label?: string;
  headings: readonly string[];
  rows: readonly (readonly string[])[];
}

/** A table of figures, in which the first cell of each row names it. */
export function Table({ label, headings, rows }: TableProps): JSX.Element {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...figures], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {figures.map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
