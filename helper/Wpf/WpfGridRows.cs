using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>A DataGrid, or a ListView with columns. Asking either for a cell scrolls to it.</summary>
    internal sealed class WpfGridRows : WpfRows
    {
        private readonly IUIAutomationGridPattern grid;
        private readonly GridRows direct;
        private readonly int columns;
        private Dictionary<int, IUIAutomationElement[]> page;

        public WpfGridRows(UiaSession uia, IUIAutomationElement list, IUIAutomationGridPattern grid) : base(uia, list)
        {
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
            return direct.Headers();
        }

        public override string[] Cells(int row, Call call)
        {
            page = page ?? ReadPage();
            if (!page.ContainsKey(row)) TurnTo(row, page.Count, () => page.ContainsKey(row));
            IUIAutomationElement[] cells;
            if (page.TryGetValue(row, out cells) && cells.Length >= columns) return cells.Select(TextOf).ToArray();
            return Enumerable.Range(0, columns).Select(column => grid.GetItem(row, column)).Select(cell => cell == null ? "" : TextOf(Items.Fetch(cell, Request))).ToArray();
        }

        public override void Reveal(int row, Call call)
        {
            direct.Reveal(row, call);
        }

        protected override void ScrollTo(int row)
        {
            grid.GetItem(row, 0);
            page = ReadPage();
        }

        /// <summary>A cell of a template column has an empty value.</summary>
        private static string TextOf(IUIAutomationElement cell)
        {
            bool showsItself = cell.Cached<int>(UiaProperty.ControlType) == UiaControlType.Text || !string.IsNullOrEmpty(cell.Cached<string>(UiaProperty.ValueValue));
            return showsItself ? RowText.OfCell(cell) : string.Join(" ", ShownIn(cell));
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

        private Dictionary<int, IUIAutomationElement[]> ReadPage()
        {
            return CreatedRows().SelectMany(CellsIn).GroupBy(cell => RowOf(cell).Value).ToDictionary(row => row.Key, row => row.ToArray());
        }
    }
}
