using System.Runtime.InteropServices;

namespace DshComputer.Bridge;

internal sealed class TreeViewNode(Window window) : WindowNode(window, ControlType.Tree)
{
    private const int TVM_GETNEXTITEM = 0x110A, TVM_GETVISIBLECOUNT = 0x1110, TVM_HITTEST = 0x1111;

    /// <summary>TVGN_*, from commctrl.h.</summary>
    public enum Relation { Root = 0, Next = 1, Previous = 2, Parent = 3, Child = 4, FirstInView = 5, NextShown = 6, Selected = 9 }

    public override Func<IEnumerable<Node>> Selection => () => FocusedPart is { } selected ? [selected] : [];

    public override Node? FocusedPart => Related(0, Relation.Selected) is not 0 and var item ? NodeOf(item) : null;

    /// <summary>Without making the focused item's node, which asks for each of its ancestors.</summary>
    public override bool HasFocus => KeyboardFocus.Holder == Window && Related(0, Relation.Selected) == 0;

    public override Scroller? Scroller => Scroller.Of(Window, null, MeasureRows);

    protected override bool IsNamedByLabel => true;

    protected override IEnumerable<Node> Parts => TreeViewItem.From(this, this, Related(0, Relation.Root));

    /// <summary>An item's children lie outside its rectangle, so the control is asked for the row.</summary>
    public override Node DescendantAt(Point point)
    {
        Rectangle client = Window.ClientArea;
        var hit = new TVHITTESTINFO { x = point.X - client.X, y = point.Y - client.Y };
        nint item = client.Contains(point) ? RemoteBuffer.Use(Window, buffer => Window.SendForHandle(TVM_HITTEST, 0, buffer.Write(hit))) : 0;
        return item != 0 && NodeOf(item) is var row && row.Bounds.Contains(point) ? row : base.DescendantAt(point);
    }

    public nint Related(nint item, Relation relation) =>
        CurrentCall.Remember((Window, item, relation), nameof(Related), () => Window.SendForHandle(TVM_GETNEXTITEM, (int)relation, item));

    public IEnumerable<nint> Chain(nint first, Relation step)
    {
        for (nint item = first; item != 0; item = Related(item, step))
        {
            yield return item;
        }
    }

    private Node NodeOf(nint item) => item == 0 ? this : new TreeViewItem(this, NodeOf(Related(item, Relation.Parent)), item);

    private ScrollExtent MeasureRows()
    {
        List<nint> shown = [.. Chain(Related(0, Relation.Root), Relation.NextShown)];
        return new ScrollExtent(shown.IndexOf(Related(0, Relation.FirstInView)), Window.Send(TVM_GETVISIBLECOUNT), shown.Count);
    }

    [StructLayout(LayoutKind.Sequential)]
    private struct TVHITTESTINFO
    {
        public int x, y, flags;
        public nint hItem;
    }
}
