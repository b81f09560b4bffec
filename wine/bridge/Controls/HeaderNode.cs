using System.Globalization;
using System.Runtime.InteropServices;

namespace DshComputer.Bridge;

/// <summary>The column headers of a list view.</summary>
internal sealed class HeaderNode(Window window) : WindowNode(window, ControlType.Header)
{
    private const int HDM_GETITEMCOUNT = 0x1200, HDM_GETITEMRECT = 0x1207, HDM_GETITEMW = 0x120B, HDI_TEXT = 2;

    public override string Name => "Header Control";

    public override string AutomationId => "Header";

    public int Count => CurrentCall.Remember(this, nameof(Count), () => Math.Max(Window.Send(HDM_GETITEMCOUNT), 0));

    public IEnumerable<Node> Items => Enumerable.Range(0, Count).Select(index => new Item(this, index));

    protected override IEnumerable<Node> Parts => Items;

    /// <summary>In screen coordinates, even when scrolled away.</summary>
    public Rectangle PlaceOfColumn(int index) => CurrentCall.Remember((this, index), nameof(PlaceOfColumn), () =>
        IsInBlock(index) && Places[index].Structure is { Bottom: not 0 } place
            ? Window.ToScreen(place)
            : RemoteBuffer.QueryBounds(Window, HDM_GETITEMRECT, index));

    private int[] Block => [.. Enumerable.Range(0, Math.Min(Count, RemoteBuffer.MostAtOnce))];

    private (NativeRect Structure, string? Text)[] Places => CurrentCall.Remember(this, nameof(Places), () =>
        RemoteBuffer.ExchangeEach(Window, HDM_GETITEMRECT, Block, (index, _) => ((nint)index, default(NativeRect))));

    private (HDITEM Structure, string? Text)[] Texts => CurrentCall.Remember(this, nameof(Texts), () =>
        RemoteBuffer.ExchangeEach(Window, HDM_GETITEMW, Block, (index, text) => ((nint)index, TextRequest(text, RemoteBuffer.ShortTextCapacity))));

    private static HDITEM TextRequest(nint text, int capacity) => new() { mask = HDI_TEXT, pszText = text, cchTextMax = capacity };

    /// <summary>A reading gets the first columns' texts and places all at once.</summary>
    private bool IsInBlock(int index) => CurrentCall.IsReadOnly && index >= 0 && index < Math.Min(Count, RemoteBuffer.MostAtOnce);

    private string TextOfColumn(int index) => (IsInBlock(index) ? Texts[index].Text : null)
        ?? RemoteBuffer.QueryText(Window, HDM_GETITEMW, index, buffer => buffer.Write(TextRequest(buffer.Text, RemoteBuffer.TextCapacity)));

    private sealed class Item(HeaderNode header, int index) : PartNode(header, index)
    {
        public override ControlType ControlType => ControlType.HeaderItem;

        public override string AutomationId => "HeaderItem " + index.ToString(CultureInfo.InvariantCulture);

        public override string Name => header.TextOfColumn(index);

        public override Action Invoke => () => Window.PostClick(Place);

        protected override bool IsPresent => index < header.Count;

        protected override Rectangle Place => header.PlaceOfColumn(index);
    }

    [StructLayout(LayoutKind.Sequential)]
    private struct HDITEM
    {
        public int mask, cxy;
        public nint pszText, hbm;
        public int cchTextMax, fmt;
        public nint lParam;
    }
}
