using DshComputer.Interop;

namespace DshComputer.Bridge;

internal sealed class TextRangeArray(params IUIAutomationTextRange[] ranges) : IUIAutomationTextRangeArray
{
    public int get_Length() => ranges.Length;

    public IUIAutomationTextRange GetElement(int index) => ranges.ElementAtOrDefault(index) ?? throw Errors.InvalidArgument();
}
