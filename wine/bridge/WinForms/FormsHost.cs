using System.Runtime.CompilerServices;
using DshComputer.InApp;

namespace DshComputer.Bridge;

/// <summary>
/// Gets a fact from the host inside a WinForms app, together with those that a reading will want next. Null says to ask from
/// outside: in an action, which changes what it reads, and where the app has no host or is slow to take posted messages.
/// </summary>
internal static class FormsHost
{
    private const int ControlsAtOnce = 24, ChildrenAtOnce = 32;
    private const string Description = nameof(Description);

    public static object? FactOf(Window control, FormsFact fact) => !control.IsWinForms || !CurrentCall.IsReadOnly
        ? null
        : CurrentCall.Remember(control, Description, () => DescribeFrom(control))?.ElementAtOrDefault((int)fact);

    /// <param name="path">The child ids that lead from the control's MSAA object to the one that is asked.</param>
    public static object? FactOf(Window control, int[] path, int childId, FormsFact fact)
    {
        if (!control.IsWinForms || !CurrentCall.IsReadOnly)
        {
            return null;
        }

        if (path.Length == 0 && childId == 0 && FactOf(control, fact) is { } described)
        {
            return described;
        }

        int firstId = childId == 0 ? 0 : childId - ((childId - 1) % ChildrenAtOnce);
        return CurrentCall
            .Remember((path, control, fact, firstId), nameof(Operation.ReadAccessible), () => Ask(control, Operation.ReadAccessible, path, fact, firstId, ChildrenAtOnce))
            ?.ElementAtOrDefault(childId - firstId);
    }

    private static object?[]? DescribeFrom(Window first)
    {
        // Many calls are about one control alone.
        bool isAlone = CurrentCall.Remember(Window.Desktop, nameof(DescribeFrom), () => first) == first;
        List<Window> controls = [first];
        for (Window? next = first.IsChild && !isAlone ? first.NextSibling : null; next?.ThreadId == first.ThreadId && controls.Count < ControlsAtOnce; next = next.NextSibling)
        {
            controls.Add(next);
        }

        object?[]? descriptions = Ask(first, Operation.DescribeControls, controls.Select(control => unchecked((int)control.Handle)).ToArray());
        for (int position = 1; position < controls.Count; position++)
        {
            CurrentCall.Supply(controls[position], Description, descriptions?[position]);
        }

        return (object?[]?)descriptions?[0];
    }

    /// <summary>A thread that has let one request wait gets no more in this call.</summary>
    private static object?[]? Ask(Window control, Operation operation, params object?[] arguments)
    {
        StrongBox<bool> isSilent = CurrentCall.Remember(control.ThreadId, nameof(Ask), () => new StrongBox<bool>());
        var answer = isSilent.Value ? null : (object?[]?)InAppLink.OfProcess(control)?.Ask(control, operation, arguments);
        isSilent.Value = answer is null;
        return answer;
    }
}
