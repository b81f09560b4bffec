namespace DshComputer.Bridge;

/// <summary>A list view, plain or virtual. In the details view it is also a grid; in the list view a virtual one is an item container.</summary>
internal sealed class ListViewNode(Window window) : WindowNode(window, ControlType.List), IGrid
{
    private const int LVS_TYPEMASK = 3, LVS_REPORT = 1, LVS_LIST = 3, LVS_OWNERDATA = 0x1000, LVS_EX_CHECKBOXES = 4, LVNI_FOCUSED = 1, LVNI_SELECTED = 2;
    private const int LVM_GETITEMCOUNT = 0x1004, LVM_GETNEXTITEM = 0x100C, LVM_GETITEMRECT = 0x100E, LVM_SCROLL = 0x1014, LVM_GETSELECTEDCOUNT = 0x1032;
    private const int LVM_GETHEADER = 0x101F, LVM_GETTOPINDEX = 0x1027, LVM_GETCOUNTPERPAGE = 0x1028, LVM_GETEXTENDEDLISTVIEWSTYLE = 0x1037;

    public int RowCount => Window.Send(LVM_GETITEMCOUNT);

    public int ColumnCount => Header?.Count ?? 0;

    public IEnumerable<Node> ColumnHeaders => Header?.Items ?? [];

    public bool HasCheckBoxes =>
        RecentFacts.Recall(Window, nameof(HasCheckBoxes), () => (Window.Send(LVM_GETEXTENDEDLISTVIEWSTYLE) & LVS_EX_CHECKBOXES) != 0);

    public int FocusedRow => FirstMarked(LVNI_FOCUSED);

    public HeaderNode? Header => CurrentCall.Remember(this, nameof(Header), () =>
        IsDetails && Window.From(HeaderHandle) is { } header ? WindowTree.NodeFor(header) as HeaderNode : null);

    /// <summary>The viewport without the header, under which rows pass.</summary>
    public Rectangle RowViewport
    {
        get
        {
            Rectangle client = Window.ClientArea;
            int top = Header is { Window: { IsVisible: true } header } ? header.Bounds.Bottom : client.Top;
            return Rectangle.Intersect(Window.Viewport, Rectangle.FromLTRB(client.Left, top, client.Right, client.Bottom));
        }
    }

    public override IGrid? Grid => IsDetails ? this : null;

    public override Func<IEnumerable<Node>> Selection => () => RowsMarked(LVNI_SELECTED);

    public override Node? FocusedPart => RowsMarked(LVNI_FOCUSED).FirstOrDefault();

    public override Scroller? Scroller => IsDetails
        ? Scroller.Of(Window, MeasureAcross, () => new(Top, RowsPerPage, RowCount), rows => Window.Send(LVM_SCROLL, 0, rows * PlaceOfRow(Top).Height))
        : Scroller.Of(Window, MeasureAcross, MeasureIconsDown);

    public override Func<Node?, Node?>? NextItem => IsVirtualized ? ItemAfter : null;

    protected override bool IsNamedByLabel => true;

    protected override IEnumerable<Node> Parts => IsVirtualized ? Rows(Top, Math.Min(RowsPerPage, RowCount - Top)) : Rows(0, RowCount);

    // One more than a page, for the row that is cut off. Icons may lie anywhere.
    protected override IEnumerable<Node> PartsInView => IsDetails ? Rows(Top, Math.Min(RowsPerPage + 1, RowCount - Top)) : Parts;

    private bool IsDetails => (Window.Style & LVS_TYPEMASK) == LVS_REPORT;

    private bool IsVirtualized => (Window.Style & (LVS_TYPEMASK | LVS_OWNERDATA)) == (LVS_LIST | LVS_OWNERDATA);

    private nint HeaderHandle => RecentFacts.Recall(Window, nameof(HeaderHandle), () => Window.SendForHandle(LVM_GETHEADER));

    private int Top => Window.Send(LVM_GETTOPINDEX);

    private int RowsPerPage => Window.Send(LVM_GETCOUNTPERPAGE);

    public Node CellAt(int row, int column) => new ListViewCell(new ListViewRow(this, row), column);

    /// <summary>Spares each row a question. Null where several are selected.</summary>
    public bool? IsSoleSelection(int index) => Window.Send(LVM_GETSELECTEDCOUNT) switch
    {
        0 => false,
        1 => FirstMarked(LVNI_SELECTED) == index,
        _ => null,
    };

    /// <summary>True for most rows that are off screen, without measuring them.</summary>
    public bool IsScrolledAway(int index) => IsDetails && (index < Top || index > Top + RowsPerPage);

    /// <summary>In screen coordinates, even when scrolled away.</summary>
    public Rectangle PlaceOfRow(int index)
    {
        if (!IsDetails)
        {
            return QueryPlace(index);
        }

        // Rows of the details view are all alike, which saves a round trip for each.
        int top = Top;
        Rectangle place = QueryPlace(top);
        place.Offset(0, (index - top) * place.Height);
        return place;
    }

    private Node? ItemAfter(Node? item)
    {
        int index = item switch
        {
            null => 0,
            ListViewRow row when row.Window == Window => row.Index + 1,
            _ => throw Errors.InvalidArgument(),
        };
        return index >= RowCount ? null : index >= Top && index < Top + RowsPerPage ? new ListViewRow(this, index) : new ListViewPlaceholder(this, index);
    }

    private Rectangle QueryPlace(int index) => CurrentCall.Remember((this, index), nameof(QueryPlace), () =>
        RemoteBuffer.QueryBounds(Window, LVM_GETITEMRECT, index));

    private IEnumerable<Node> Rows(int first, int count) => Enumerable.Range(first, Math.Max(count, 0)).Select(index => new ListViewRow(this, index));

    private int FirstMarked(int mark) => CurrentCall.Remember((Window, mark), nameof(FirstMarked), () => Window.Send(LVM_GETNEXTITEM, -1, mark));

    private IEnumerable<Node> RowsMarked(int mark)
    {
        for (int index = FirstMarked(mark); index >= 0; index = Window.Send(LVM_GETNEXTITEM, index, mark))
        {
            yield return new ListViewRow(this, index);
        }
    }

    private Rectangle Content()
    {
        IEnumerable<Rectangle> edges = Header is { } header
            ? Enumerable.Range(0, header.Count).Select(header.PlaceOfColumn)
            : RowCount > 0 ? [PlaceOfRow(0), PlaceOfRow(RowCount - 1)] : [];
        return edges.Aggregate(Window.ClientArea, Rectangle.Union);
    }

    private ScrollExtent MeasureAcross() => (Window.Style & LVS_TYPEMASK) == LVS_LIST
        ? new(Top, RowsPerPage, RowCount)
        : new(Window.ClientArea.Left - Content().Left, Window.ClientArea.Width, Content().Width);

    private ScrollExtent MeasureIconsDown() => new(Window.ClientArea.Top - Content().Top, Window.ClientArea.Height, Content().Height);
}
