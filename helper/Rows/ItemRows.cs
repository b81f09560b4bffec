using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Rows of a list that is neither a grid nor virtualised: its children.</summary>
    internal sealed class ItemRows : RowSource
    {
        private readonly IUIAutomationCacheRequest request;
        private readonly List<IUIAutomationElement> items;

        public ItemRows(UiaSession uia, IUIAutomationElement list)
        {
            request = RowText.CreateRequest(uia);
            IUIAutomationCacheRequest types = uia.Automation.CreateCacheRequest();
            types.AddProperty(UiaProperty.ControlType);
            items = list.FindAllBuildCache(TreeScope.Children, uia.Controls, types).Items().Where(IsRow).ToList();
        }

        public override int Count
        {
            get { return items.Count; }
        }

        public override bool IsCostlyToOpen
        {
            get { return true; }
        }

        public override string[] Cells(int row, Call call)
        {
            return RowText.OfItem(items[row].BuildUpdatedCache(request));
        }

        public override void Reveal(int row, Call call)
        {
            Items.ScrollTo(items[row], call);
        }

        private static bool IsRow(IUIAutomationElement child)
        {
            int type = child.Cached<int>(UiaProperty.ControlType);
            return type != UiaControlType.ScrollBar && type != UiaControlType.Header;
        }
    }
}
