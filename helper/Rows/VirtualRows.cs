using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Rows through ItemContainer. Only one item is held, since a provider may keep only its latest placeholder.</summary>
    internal sealed class VirtualRows : RowSource
    {
        private const int MaxItems = 100000;
        private const int AnyItem = 0;
        private readonly IUIAutomationItemContainerPattern container;
        private readonly IUIAutomationCacheRequest request;
        private readonly int anyBy;
        private readonly int count;
        private readonly bool hasMore;
        private IUIAutomationElement current;
        private int position = -1;

        /// <param name="anyBy">The property by which this list takes "no value" for any item.</param>
        public VirtualRows(UiaSession uia, IUIAutomationItemContainerPattern container, Call call, int anyBy = AnyItem)
        {
            this.anyBy = anyBy;
            this.container = container;
            request = RowText.CreateRequest(uia);
            // The pattern has no count.
            while (count < MaxItems && Advance(call)) count++;
            hasMore = count == MaxItems && Advance(call);
        }

        public override int Count
        {
            get { return count; }
        }

        public override bool HasMore
        {
            get { return hasMore; }
        }

        public override bool IsCostlyToOpen
        {
            get { return true; }
        }

        public override string[] Cells(int row, Call call)
        {
            return RowText.OfItem(Items.Fetch(MoveTo(row, call), request));
        }

        public override void Reveal(int row, Call call)
        {
            Items.ScrollTo(MoveTo(row, call), call);
        }

        private IUIAutomationElement MoveTo(int row, Call call)
        {
            if (row < position) Rewind();
            while (position < row)
            {
                if (!Advance(call)) throw new HelperException(ErrorCode.ElementUnavailable, "the list has changed");
            }
            return current;
        }

        private bool Advance(Call call)
        {
            call.ThrowIfCancelled();
            current = container.FindItemByProperty(current, anyBy, null);
            position++;
            if (current == null) Rewind();
            return current != null;
        }

        private void Rewind()
        {
            current = null;
            position = -1;
        }
    }
}
