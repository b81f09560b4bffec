namespace DshComputer.Bridge;

/// <summary>A list box, or the open list of a combo box.</summary>
internal sealed class ListBoxNode(Window window) : WindowNode(window, ControlType.List)
{
    private const int LBS_MULTIPLESEL = 8, LBS_OWNERDRAW = 0x30, LBS_HASSTRINGS = 0x40, LBS_EXTENDEDSEL = 0x800;
    private const int LB_SETSEL = 0x185, LB_SETCURSEL = 0x186, LB_GETSEL = 0x187, LB_GETCURSEL = 0x188, LB_GETTEXT = 0x189;
    private const int LB_GETTEXTLEN = 0x18A, LB_GETCOUNT = 0x18B, LB_GETTOPINDEX = 0x18E, LB_SETTOPINDEX = 0x197;
    private const int LB_GETITEMRECT = 0x198, LB_GETITEMHEIGHT = 0x1A1;

    public override Func<IEnumerable<Node>> Selection => () => IsMultiple
        ? Rows(0, Count).Where(row => row.SelectionItem.IsSelected)
        : Window.Send(LB_GETCURSEL) is >= 0 and var index ? Rows(index, 1) : [];

    public override Scroller? Scroller => Scroller.Of(Window, null, () => new(Top, RowsPerPage, Count), rows => Window.Send(LB_SETTOPINDEX, Top + rows));

    protected override bool IsNamedByLabel => true;

    protected override IEnumerable<Node> Parts => Rows(0, Count);

    protected override IEnumerable<Node> PartsInView => Rows(Top, Count - Top).TakeWhile(row => row.IsInClientArea);

    private int Count => CurrentCall.Remember(this, nameof(Count), () => Window.Send(LB_GETCOUNT));

    private int Top => Window.Send(LB_GETTOPINDEX);

    private int RowsPerPage => Window.ClientArea.Height / Math.Max(Window.Send(LB_GETITEMHEIGHT), 1);

    private bool IsMultiple => (Window.Style & (LBS_MULTIPLESEL | LBS_EXTENDEDSEL)) != 0;

    private IEnumerable<Row> Rows(int first, int count) => Enumerable.Range(first, Math.Max(count, 0)).Select(index => new Row(this, index));

    private sealed unsafe class Row(ListBoxNode list, int index) : PartNode(list, index)
    {
        public override ControlType ControlType => ControlType.ListItem;

        public override string Name
        {
            get
            {
                bool hasText = (Window.Style & LBS_OWNERDRAW) == 0 || Window.HasStyle(LBS_HASSTRINGS);
                int length = hasText ? Window.Send(LB_GETTEXTLEN, index) : 0;

                // LB_GETTEXT takes no capacity, so leave room for a text that has grown meanwhile.
                fixed (char* text = new char[length + RemoteBuffer.TextCapacity])
                {
                    return length <= 0 ? "" : new string(text, 0, Math.Max(Window.Send(LB_GETTEXT, index, (nint)text), 0));
                }
            }
        }

        public override SelectionItem SelectionItem => new(() => Window.Send(LB_GETSEL, index) > 0, SelectSilently);

        public override Action ScrollIntoView => () => Window.Send(LB_SETTOPINDEX, Math.Clamp(list.Top, index - Math.Max(list.RowsPerPage - 1, 0), index));

        public bool IsInClientArea => Place.IntersectsWith(Window.ClientArea);

        protected override bool IsPresent => index < list.Count;

        protected override Rectangle Place => CurrentCall.Remember((list, index), nameof(LB_GETITEMRECT), () =>
        {
            NativeRect rect = default;
            Window.Send(LB_GETITEMRECT, index, (nint)(&rect));
            return Window.ToScreen(rect);
        });

        /// <summary>Tells the app nothing, which is how the pattern misleads on Windows.</summary>
        private void SelectSilently()
        {
            if (list.IsMultiple)
            {
                Window.Send(LB_SETSEL, 0, -1);
                Window.Send(LB_SETSEL, 1, index);
            }
            else
            {
                Window.Send(LB_SETCURSEL, index);
            }
        }
    }
}
