using System.Reflection;
using DshComputer.Interop;
using DshComputer.InApp;

namespace DshComputer.Bridge;

/// <summary>
/// A pattern or text range of a WPF element. A client's interface has the methods of the provider's, in the same words but for
/// "Current", so one class passes them all on.
/// </summary>
/// <remarks>Public, because DispatchProxy derives from it in another assembly.</remarks>
public class WpfPattern : DispatchProxy
{
    private static readonly Dictionary<int, Func<object>> Makers = new()
    {
        [10000] = Create<IUIAutomationInvokePattern, WpfPattern>,
        [10001] = Create<IUIAutomationSelectionPattern, WpfPattern>,
        [10002] = Create<IUIAutomationValuePattern, WpfPattern>,
        [10003] = Create<IUIAutomationRangeValuePattern, WpfPattern>,
        [10004] = Create<IUIAutomationScrollPattern, WpfPattern>,
        [10005] = Create<IUIAutomationExpandCollapsePattern, WpfPattern>,
        [10006] = Create<IUIAutomationGridPattern, WpfPattern>,
        [10010] = Create<IUIAutomationSelectionItemPattern, WpfPattern>,
        [10012] = Create<IUIAutomationTablePattern, WpfPattern>,
        [10014] = Create<IUIAutomationTextPattern, WpfPattern>,
        [10017] = Create<IUIAutomationScrollItemPattern, WpfPattern>,
        [10019] = Create<IUIAutomationItemContainerPattern, WpfPattern>,
        [10020] = Create<IUIAutomationVirtualizedItemPattern, WpfPattern>,
    };

    private Transactions calls = null!;
    private WpfNode node = null!;
    private RemoteObject target = null!;

    /// <summary>Null when the provider does not support the pattern.</summary>
    internal static object? Of(Transactions calls, WpfNode node, int patternId) => node.Ask(Operation.Pattern, patternId) is RemoteObject pattern
        ? Attach(Makers.TryGetValue(patternId, out Func<object>? make) ? make() : throw new NotImplementedException(), calls, node, pattern)
        : null;

    protected override object? Invoke(MethodInfo targetMethod, object?[] args)
    {
        string name = targetMethod.Name.Replace("Current", "", StringComparison.Ordinal);
        object? Call() => target.App.Ask(node.Window, Operation.Call, [target, name, .. args.Select(Export)]);
        Element Wrap(object provider) => CacheRequest.Nothing.Build(calls, new WpfNode(node.Window, (RemoteObject)provider));

        Type result = targetMethod.ReturnType;
        if (result == typeof(void))
        {
            // The provider itself refuses what a disabled element cannot do.
            calls.Adjust(node, () =>
            {
                if (calls.AutoSetFocus && node.IsFocusable)
                {
                    node.SetFocus();
                }

                Call();
            });
            return null;
        }

        return result switch
        {
            _ when result == typeof(IUIAutomationElement) => calls.Fetch(node, () => Call() is { } provider ? Wrap(provider) : null),
            _ when result == typeof(IUIAutomationElementArray) => calls.FetchAll(node, () => (Call() as object?[] ?? []).OfType<object>().Select(Wrap)),
            _ when result == typeof(IUIAutomationTextRange) => calls.Read(node, Call) is RemoteObject range
                ? Attach(Create<IUIAutomationTextRange, WpfPattern>(), calls, node, range)
                : null,
            _ when result == typeof(IUIAutomationTextRangeArray) => new TextRangeArray([.. (calls.Read(node, Call) as object?[] ?? []).OfType<RemoteObject>()
                .Select(range => (IUIAutomationTextRange)Attach(Create<IUIAutomationTextRange, WpfPattern>(), calls, node, range))]),
            _ when result.IsInterface || result == typeof(IntPtr) => throw new NotImplementedException(),
            _ => calls.Read(node, Call),
        };
    }

    private static WpfPattern Attach(object made, Transactions calls, WpfNode node, RemoteObject target)
    {
        var pattern = (WpfPattern)made;
        (pattern.calls, pattern.node, pattern.target) = (calls, node, target);
        return pattern;
    }

    private static object? Export(object? argument) => argument switch
    {
        Element element => (element.Node as WpfNode ?? throw Errors.InvalidArgument()).Provider,
        WpfPattern range => range.target,
        _ => argument,
    };
}
