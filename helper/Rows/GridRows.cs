using System;
using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Rows through the Grid pattern, which reaches any cell directly.</summary>
    internal sealed class GridRows : RowSource
    {
        private const int MaxColumns = 64;
        private readonly UiaSession uia;
        private readonly IUIAutomationElement element;
        private readonly IUIAutomationGridPattern grid;
        private readonly IUIAutomationCacheRequest request;
        private readonly GridCursor cursor;
        private readonly int count;

        public GridRows(UiaSession uia, IUIAutomationElement element, IUIAutomationGridPattern grid, bool allColumns = false)
        {
            this.uia = uia;
            this.element = element;
            this.grid = grid;
            Columns = Math.Min(grid.get_CurrentColumnCount(), allColumns ? int.MaxValue : MaxColumns);
            count = Columns == 0 ? 0 : grid.get_CurrentRowCount();
            request = RowText.CreateRequest(uia);
            cursor = new GridCursor(uia, grid, request);
        }

        public override int Count
        {
            get { return count; }
        }

        public int Columns { get; private set; }

        public List<Node> HeaderNodes()
        {
            var table = element.TryPattern<IUIAutomationTablePattern>(UiaPattern.Table);
            if (table == null) return new List<Node>();
            return table.GetCurrentColumnHeaders().Items().Take(Columns).Select(header => NodeReader.Read(header.BuildUpdatedCache(uia.ElementRequest))).ToList();
        }

        public override string[] Headers()
        {
            return HeaderNodes().Select(header => header.name ?? "").ToArray();
        }

        public override string[] Cells(int row, Call call)
        {
            IUIAutomationElement[] cells = GridCursor.CellsOf(cursor.Row(row), row);
            // A row holds only the cells that exist, which in a virtualised grid are not all.
            if (cells.Length < Columns) return Enumerable.Range(0, Columns).Select(column => Text(row, column)).ToArray();
            return cells.Take(Columns).Select(RowText.OfCell).ToArray();
        }

        public override void Reveal(int row, Call call)
        {
            IUIAutomationElement cell = grid.GetItem(row, 0);
            if (cell == null) throw new HelperException(ErrorCode.TargetNotFound, "the grid has no row " + (row + 1));
            call.BeforeSending();
            if (Items.TryScrollTo(cell)) return;
            IUIAutomationElement parent = uia.Walker.GetParentElement(cell);
            if (Items.TryScrollTo(parent)) return;
            var scroll = element.TryPattern<IUIAutomationScrollPattern>(UiaPattern.Scroll);
            if (scroll != null) scroll.SetScrollPercent(-1, 100.0 * row / Math.Max(1, Count - 1));
            else RevealWithoutPattern(row, parent ?? cell, cell, call);
        }

        private void RevealWithoutPattern(int row, IUIAutomationElement rowElement, IUIAutomationElement cell, Call call)
        {
            Func<bool> isShown = () => !true.Equals(rowElement.GetCurrentPropertyValue(UiaProperty.IsOffscreen));
            GridScrollBar bar = GridScrollBar.Of(new Window(element.Cached<int>(UiaProperty.NativeWindowHandle)));
            if (bar != null)
            {
                if (!bar.Seek(row, Count, isShown, call)) throw new HelperException(ErrorCode.PatternUnavailable, "scrolling does not bring the row into view");
            }
            else if (!isShown())
            {
                // Without a scroll bar, the view only follows the current cell.
                cell.Pattern<IUIAutomationLegacyIAccessiblePattern>(UiaPattern.LegacyIAccessible).Select(Oleacc.SELFLAG_TAKESELECTION);
            }
        }

        private string Text(int row, int column)
        {
            IUIAutomationElement cell = grid.GetItem(row, column);
            return cell == null ? "" : RowText.OfCell(Items.Fetch(cell, request));
        }
    }
}
