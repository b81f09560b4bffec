using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>A list, an open combo box or one level of a tree. An item that has not been created tells only its name, which may not be what it would show.</summary>
    internal sealed class WpfListRows : WpfRows
    {
        public const int AnyItem = 0;
        private const int MaxItems = 100000;
        private const int EmptyRowMs = 300;
        private static readonly int[] ItemTypes = { UiaControlType.ListItem, UiaControlType.DataItem, UiaControlType.TreeItem };
        private readonly List<IUIAutomationElement> items = new List<IUIAutomationElement>();
        private IUIAutomationElement[] sample;
        private bool showsNames;

        public WpfListRows(UiaSession uia, IUIAutomationElement list, IUIAutomationItemContainerPattern container, Call call) : base(uia, list)
        {
            // The pattern has no count.
            for (IUIAutomationElement item = container.FindItemByProperty(null, AnyItem, null); item != null && items.Count < MaxItems; item = container.FindItemByProperty(item, AnyItem, null))
            {
                call.ThrowIfCancelled();
                items.Add(item);
            }
        }

        public override int Count
        {
            get { return items.Count; }
        }

        public override bool HoldsItems
        {
            get { return true; }
        }

        public override string[] Cells(int row, Call call)
        {
            if (sample == null)
            {
                sample = CreatedRows().Where(item => ItemTypes.Contains(item.Cached<int>(UiaProperty.ControlType))).ToArray();
                showsNames = sample.Length > 0 && sample.All(item => ShownIn(item).SequenceEqual(new[] { item.Cached<string>(UiaProperty.Name) }));
            }
            if (showsNames) return new[] { items[row].GetCurrentPropertyValue(UiaProperty.Name) as string ?? "" };
            if (Placeholder(row) != null) TurnTo(row, sample.Length, () => Placeholder(row) == null);
            IUIAutomationElement created = Items.Fetch(items[row], Request);
            // A row just outside the view may be on its way in or out, and then holds nothing.
            if (!ShownIn(created).Any() && sample.Any(item => ShownIn(item).Any()))
            {
                Items.TryScrollTo(items[row]);
                call.WaitUntil(() => ShownIn(created = Items.Fetch(items[row], Request)).Any(), EmptyRowMs);
            }
            string name = created.Cached<string>(UiaProperty.Name) ?? "";
            List<string> shown = ShownIn(created).ToList();
            // A name that the app chose repeats some of what the row shows, and the row goes by it.
            if (shown.Count == 0 || (!shown.Contains(name) && shown.Exists(name.Contains))) shown.Insert(0, name);
            return shown.ToArray();
        }

        public override void Reveal(int row, Call call)
        {
            Items.ScrollTo(items[row], call);
        }

        protected override void ScrollTo(int row)
        {
            IUIAutomationVirtualizedItemPattern placeholder = Placeholder(row);
            if (placeholder != null) placeholder.Realize();
        }

        private IUIAutomationVirtualizedItemPattern Placeholder(int row)
        {
            return items[row].TryPattern<IUIAutomationVirtualizedItemPattern>(UiaPattern.VirtualizedItem);
        }
    }
}
