using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// A DataGrid gives a row that scrolls away to another item. Unless some client listens for events, a cell that comes back
    /// still lists the text and buttons that it had, which now belong to another row. So this listens, and ignores what it hears.
    /// </summary>
    public sealed class CellListener : IUIAutomationPropertyChangedEventHandler
    {
        private static readonly HashSet<string> Grids = new HashSet<string>();

        public void HandlePropertyChangedEvent(IntPtr sender, int propertyId, object newValue)
        {
        }

        /// <summary>Listening slows the app a little, so a grid whose cells all have values of their own is spared.</summary>
        internal static void Attach(UiaSession uia, Node grid)
        {
            if (!grid.scrollY.HasValue || !HasTemplateCells(grid)) return;
            lock (Grids)
            {
                if (!Grids.Add(grid.key)) return;
            }
            IntPtr handler = Marshal.GetComInterfaceForObject(new CellListener(), typeof(IUIAutomationPropertyChangedEventHandler));
            GCHandle properties = GCHandle.Alloc(new[] { UiaProperty.IsEnabled }, GCHandleType.Pinned);
            try
            {
                uia.Automation.AddPropertyChangedEventHandlerNativeArray(grid.Element, TreeScope.Element, null, handler, properties.AddrOfPinnedObject(), 1);
            }
            finally
            {
                properties.Free();
                Marshal.Release(handler);
            }
        }

        private static bool HasTemplateCells(Node node)
        {
            return node.column.HasValue ? string.IsNullOrEmpty(node.value) && node.Children.Count > 0 : node.Children.Any(HasTemplateCells);
        }
    }
}
