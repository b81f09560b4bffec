using DshComputer.Interop;

namespace DshComputer.Bridge;

internal sealed class TextPattern(Transactions calls, Node node) : IUIAutomationTextPattern
{
    public IUIAutomationTextRange get_DocumentRange() => calls.Read(node, () => new TextRange(calls, node));

    public IUIAutomationTextRangeArray GetSelection() => calls.Read(node, () => Patterns.Still(node.Document).Selection?.Invoke() is var (start, end)
        ? new TextRangeArray(new TextRange(calls, node, start, end))
        : new TextRangeArray());

    public IUIAutomationTextRange RangeFromPoint(POINT point) => throw new NotImplementedException();
    public IUIAutomationTextRange RangeFromChild(IUIAutomationElement element) => throw new NotImplementedException();
    public IntPtr GetVisibleRanges() => throw new NotImplementedException();
}
