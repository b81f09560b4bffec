using System;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Fetches only what a long list or grid shows, at a cost that does not depend on its length.</summary>
    internal sealed class VisibleRows
    {
        private const int ShortList = 30;
        private const double ShortViewPercent = 25;
        private const int MaxRows = 100;
        private readonly UiaSession uia;
        private readonly Node list;

        public VisibleRows(UiaSession uia, Node list)
        {
            this.uia = uia;
            this.list = list;
        }

        public static bool IsLong(Node node)
        {
            if (node.rowCount.HasValue) return node.rowCount > ShortList || (node.framework == WpfFields.Framework && node.scrollY.HasValue);
            if (node.type == UiaControlType.ComboBox) return node.framework == WpfFields.Framework && node.scrollY.HasValue;
            if (node.type != UiaControlType.List && node.type != UiaControlType.DataGrid && node.type != UiaControlType.Table) return false;
            if (node.can.Contains("items") && (node.scrollX.HasValue || node.scrollY.HasValue)) return true;
            if (node.scrollY.HasValue) return node.Element.Cached<double>(UiaProperty.ScrollVerticalViewSize) < ShortViewPercent;
            // Old grids report neither a count nor a way to scroll, but do show a scroll bar.
            return node.hwnd != 0 && GridScrollBar.WindowIn(new Window(node.hwnd)).Exists;
        }

        public void Fill()
        {
            list.moreRows = true;
            // Other frameworks create only the visible rows, and some scroll when asked for a cell.
            if (list.IsClassic && list.rowCount.HasValue && FillFromGrid()) return;
            list.Children.Clear();
            list.Children.AddRange(list.Element.FindAllBuildCache(TreeScope.Children, uia.OnScreenControls, uia.SubtreeRequest).Items().Select(NodeReader.ReadBranch));
        }

        private static bool IsShown(IUIAutomationElement row)
        {
            return row != null && !row.Is(UiaProperty.IsOffscreen);
        }

        private bool FillFromGrid()
        {
            var pattern = list.Element.Pattern<IUIAutomationGridPattern>(UiaPattern.Grid);
            var grid = new GridRows(uia, list.Element, pattern);
            var cursor = new GridCursor(uia, pattern, uia.SubtreeRequest);
            int guess = Math.Max(0, Math.Min(GuessTopRow(grid.Count), grid.Count - 1));
            int first = guess;
            while (first > 0 && guess - first < MaxRows && IsShown(cursor.Row(first - 1))) first--;
            list.Children.AddRange(grid.HeaderNodes());
            bool anyShown = false;
            for (int index = first; index < Math.Min(grid.Count, first + MaxRows); index++)
            {
                IUIAutomationElement row = cursor.Row(index);
                if (row == null) return false;
                if (IsShown(row))
                {
                    Node node = NodeReader.ReadBranch(row);
                    node.row = index;
                    list.Children.Add(node);
                    anyShown = true;
                }
                else if (anyShown)
                {
                    break;
                }
            }
            // Nothing of a minimised or scrolled-away grid is on screen, and searching it all would not change that.
            return anyShown || list.states.Contains("offscreen") || new Window(list.hwnd).Root.Minimized;
        }

        private int GuessTopRow(int count)
        {
            var window = new Window(list.hwnd);
            if (ControlClass.BaseName(window) == "syslistview32") return window.Send(WindowMessage.LVM_GETTOPINDEX);
            if (list.scrollY.HasValue)
            {
                double hidden = 1 - (list.Element.Cached<double>(UiaProperty.ScrollVerticalViewSize) / 100);
                return (int)(list.scrollY.Value / 100 * hidden * count);
            }
            GridScrollBar bar = GridScrollBar.Of(window);
            return bar == null ? 0 : (int)(count * bar.FractionPassed);
        }
    }
}
