using System;
using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>A DataGrid, or a ListView with columns. Asking either for a cell scrolls to it. A DataGrid may also create only the columns in view.</summary>
    internal sealed class WpfGridRows : WpfRows
    {
        private const int ColumnMs = 500;
        private readonly IUIAutomationGridPattern grid;
        private readonly GridRows direct;
        private readonly int columns;
        private readonly Call opening;
        private readonly HashSet<int> hiddenColumns = new HashSet<int>();

        /// <summary>The rows that were last in view, with null for each cell that has not been seen.</summary>
        private Dictionary<int, string[]> page;

        public WpfGridRows(UiaSession uia, IUIAutomationElement list, IUIAutomationGridPattern grid, Call call) : base(uia, list)
        {
            opening = call;
            this.grid = grid;
            direct = new GridRows(uia, list, grid, allColumns: true);
            columns = grid.get_CurrentColumnCount();
        }

        public override int Count
        {
            get { return direct.Count; }
        }

        public override string[] Headers()
        {
            var table = List.TryPattern<IUIAutomationTablePattern>(UiaPattern.Table);
            return table == null ? base.Headers() : table.GetCurrentColumnHeaders().Items().Take(columns).Select(header => NameOf(header, opening)).ToArray();
        }

        public override string[] Cells(int row, Call call)
        {
            if (page == null) ReadPage();
            if (!page.ContainsKey(row)) TurnTo(row, page.Count, () => page.ContainsKey(row));
            return Enumerable.Range(0, columns).Select(column => Seen(row, column) ?? Fetch(row, column, call)).ToArray();
        }

        public override void Reveal(int row, Call call)
        {
            direct.Reveal(row, call);
        }

        public override void RevealCell(int row, int column, Call call)
        {
            call.BeforeSending();
            if (!Items.TryScrollTo(grid.GetItem(row, column))) Reveal(row, call);
        }

        protected override void ScrollTo(int row)
        {
            grid.GetItem(row, 0);
            ReadPage();
        }

        /// <summary>A header's name or else its tooltip. Null while it has not been created.</summary>
        private static string NameIfCreated(IUIAutomationElement header)
        {
            try
            {
                string tooltip = header.GetCurrentPropertyValue(UiaProperty.HelpText) as string;
                string name = header.GetCurrentPropertyValue(UiaProperty.Name) as string;
                return (string.IsNullOrEmpty(name) ? tooltip : name) ?? "";
            }
            catch (Exception error)
            {
                if (error.HResult != UiaError.ElementNotAvailable) throw;
                return null;
            }
        }

        private static string NameOf(IUIAutomationElement header, Call call)
        {
            string name = NameIfCreated(header);
            if (name == null && Items.TryScrollTo(header)) call.WaitUntil(() => (name = NameIfCreated(header)) != null, ColumnMs);
            return Node.Shorten(name ?? "");
        }

        /// <summary>A grouped grid has its rows further down.</summary>
        private static IEnumerable<IUIAutomationElement> CellsIn(IUIAutomationElement parent)
        {
            return parent.GetCachedChildren().Items().SelectMany(child => RowOf(child).HasValue ? new[] { child } : CellsIn(child));
        }

        private static int? RowOf(IUIAutomationElement cell)
        {
            return cell.Cached<int?>(UiaProperty.GridItemRow);
        }

        /// <summary>A cell of a template column has an empty value.</summary>
        private string TextOf(IUIAutomationElement cell)
        {
            bool showsItself = cell.Cached<int>(UiaProperty.ControlType) == UiaControlType.Text || !string.IsNullOrEmpty(cell.Cached<string>(UiaProperty.ValueValue));
            return showsItself ? RowText.OfCell(cell) : string.Join(" ", ShownIn(cell));
        }

        private string Seen(int row, int column)
        {
            string[] texts;
            return page.TryGetValue(row, out texts) ? texts[column] : null;
        }

        /// <summary>Scrolling to one cell creates those around it too. A hidden column is never created, and so is blank.</summary>
        private string Fetch(int row, int column, Call call)
        {
            IUIAutomationElement cell = grid.GetItem(row, column);
            if (cell == null) return "";
            Func<bool> isCreated = () => cell.TryPattern<IUIAutomationVirtualizedItemPattern>(UiaPattern.VirtualizedItem) == null;
            Func<bool> isFound = () =>
            {
                ReadPage();
                return Seen(row, column) != null || isCreated();
            };
            // A grid may take several layouts to reach a column.
            if (!hiddenColumns.Contains(column) && !call.WaitUntil(isFound, ColumnMs) && page.ContainsKey(row)) hiddenColumns.Add(column);
            return Seen(row, column) ?? (isCreated() ? TextOf(Items.Fetch(cell, Request)) : "");
        }

        /// <summary>The texts are taken at once, since a cell's controls go to another row as the grid scrolls.</summary>
        private void ReadPage()
        {
            Dictionary<int, string[]> earlier = page ?? new Dictionary<int, string[]>();
            page = new Dictionary<int, string[]>();
            foreach (IUIAutomationElement cell in CreatedRows().SelectMany(CellsIn))
            {
                int row = RowOf(cell).Value, column = cell.Cached<int>(UiaProperty.GridItemColumn);
                string[] texts;
                if (!page.TryGetValue(row, out texts) && !earlier.TryGetValue(row, out texts)) texts = new string[columns];
                page[row] = texts;
                if (column >= 0 && column < columns) texts[column] = texts[column] ?? TextOf(cell);
            }
        }
    }
}
